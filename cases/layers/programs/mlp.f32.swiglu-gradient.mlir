// input cotangent: normal 0 1
// input x: normal 0 1
// input gate: normal 0 0.25
// input up: normal 0 0.25
// input down: normal 0 0.151
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x16xf32>, %arg1: tensor<2x5x16xf32>, %arg2: tensor<16x44xf32>, %arg3: tensor<16x44xf32>, %arg4: tensor<44x16xf32>) -> (tensor<2x5x16xf32> {jax.result_info = "result[0]"}, tensor<16x44xf32> {jax.result_info = "result[1]"}, tensor<16x44xf32> {jax.result_info = "result[2]"}, tensor<44x16xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x16xf32>, tensor<16x44xf32>) -> tensor<2x5x44xf32>
    %1:3 = call @silu(%0) : (tensor<2x5x44xf32>) -> (tensor<2x5x44xf32>, tensor<2x5x44xf32>, tensor<2x5x44xf32>)
    %2 = stablehlo.dot_general %arg1, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x16xf32>, tensor<16x44xf32>) -> tensor<2x5x44xf32>
    %3 = stablehlo.multiply %1#0, %2 : tensor<2x5x44xf32>
    %4 = stablehlo.dot_general %3, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x44xf32>, tensor<44x16xf32>) -> tensor<2x5x16xf32>
    %5 = stablehlo.dot_general %arg0, %3, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x16xf32>, tensor<2x5x44xf32>) -> tensor<16x44xf32>
    %6 = stablehlo.transpose %5, dims = [1, 0] : (tensor<16x44xf32>) -> tensor<44x16xf32>
    %7 = stablehlo.dot_general %arg0, %arg4, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x16xf32>, tensor<44x16xf32>) -> tensor<2x5x44xf32>
    %8 = stablehlo.multiply %1#0, %7 : tensor<2x5x44xf32>
    %9 = stablehlo.multiply %7, %2 : tensor<2x5x44xf32>
    %10 = stablehlo.dot_general %8, %arg1, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x44xf32>, tensor<2x5x16xf32>) -> tensor<44x16xf32>
    %11 = stablehlo.transpose %10, dims = [1, 0] : (tensor<44x16xf32>) -> tensor<16x44xf32>
    %12 = stablehlo.dot_general %8, %arg3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x44xf32>, tensor<16x44xf32>) -> tensor<2x5x16xf32>
    %13 = call @silu_0(%1#1, %1#2, %0, %9) : (tensor<2x5x44xf32>, tensor<2x5x44xf32>, tensor<2x5x44xf32>, tensor<2x5x44xf32>) -> tensor<2x5x44xf32>
    %14 = stablehlo.dot_general %13, %arg1, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x44xf32>, tensor<2x5x16xf32>) -> tensor<44x16xf32>
    %15 = stablehlo.transpose %14, dims = [1, 0] : (tensor<44x16xf32>) -> tensor<16x44xf32>
    %16 = stablehlo.dot_general %13, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x44xf32>, tensor<16x44xf32>) -> tensor<2x5x16xf32>
    %17 = stablehlo.add %12, %16 : tensor<2x5x16xf32>
    return %17, %15, %11, %6 : tensor<2x5x16xf32>, tensor<16x44xf32>, tensor<16x44xf32>, tensor<44x16xf32>
  }
  func.func private @silu(%arg0: tensor<2x5x44xf32>) -> (tensor<2x5x44xf32>, tensor<2x5x44xf32>, tensor<2x5x44xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<2x5x44xf32>
    %1 = stablehlo.exponential %0 : tensor<2x5x44xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x44xf32>
    %3 = stablehlo.add %2, %1 : tensor<2x5x44xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x44xf32>
    %5 = stablehlo.divide %4, %3 : tensor<2x5x44xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x44xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<2x5x44xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<2x5x44xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<2x5x44xf32>
    return %9, %8, %5 : tensor<2x5x44xf32>, tensor<2x5x44xf32>, tensor<2x5x44xf32>
  }
  func.func private @silu_0(%arg0: tensor<2x5x44xf32>, %arg1: tensor<2x5x44xf32>, %arg2: tensor<2x5x44xf32>, %arg3: tensor<2x5x44xf32>) -> tensor<2x5x44xf32> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<2x5x44xf32>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<2x5x44xf32>
    %2 = stablehlo.multiply %0, %arg0 : tensor<2x5x44xf32>
    %3 = stablehlo.add %1, %2 : tensor<2x5x44xf32>
    return %3 : tensor<2x5x44xf32>
  }
}
