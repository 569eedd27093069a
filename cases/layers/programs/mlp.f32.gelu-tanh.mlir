// input x: normal 0 1
// input up: normal 0 0.316
// input up_bias: normal 0 0.2
// input down: normal 0 0.158
// input down_bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7x10xf32>, %arg1: tensor<10x40xf32>, %arg2: tensor<40xf32>, %arg3: tensor<40x10xf32>, %arg4: tensor<10xf32>) -> (tensor<3x7x10xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x10xf32>, tensor<10x40xf32>) -> tensor<3x7x40xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x40xf32>) -> tensor<3x7x40xf32>
    %3 = stablehlo.add %0, %2 : tensor<3x7x40xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<3x7x40xf32>
    %5 = stablehlo.multiply %4, %3 : tensor<3x7x40xf32>
    %cst = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %7 = stablehlo.multiply %6, %5 : tensor<3x7x40xf32>
    %8 = stablehlo.add %3, %7 : tensor<3x7x40xf32>
    %cst_0 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %10 = stablehlo.multiply %9, %8 : tensor<3x7x40xf32>
    %11 = stablehlo.tanh %10 : tensor<3x7x40xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %13 = stablehlo.add %12, %11 : tensor<3x7x40xf32>
    %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<3x7x40xf32>
    %15 = stablehlo.multiply %14, %13 : tensor<3x7x40xf32>
    %16 = stablehlo.multiply %3, %15 : tensor<3x7x40xf32>
    %17 = stablehlo.dot_general %16, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7x40xf32>, tensor<40x10xf32>) -> tensor<3x7x10xf32>
    %18 = stablehlo.add %arg0, %17 : tensor<3x7x10xf32>
    %19 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<10xf32>) -> tensor<1x1x10xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2] : (tensor<1x1x10xf32>) -> tensor<3x7x10xf32>
    %21 = stablehlo.add %18, %20 : tensor<3x7x10xf32>
    return %21 : tensor<3x7x10xf32>
  }
}
