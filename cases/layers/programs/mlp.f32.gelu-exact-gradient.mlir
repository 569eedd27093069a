// input cotangent: normal 0 1
// input x: normal 0 1
// input up: normal 0 0.289
// input down: normal 0 0.174
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x7xf32>, %arg1: tensor<9x12xf32>, %arg2: tensor<12x33xf32>, %arg3: tensor<33x7xf32>) -> (tensor<9x12xf32> {jax.result_info = "result[0]"}, tensor<12x33xf32> {jax.result_info = "result[1]"}, tensor<33x7xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x12xf32>, tensor<12x33xf32>) -> tensor<9x33xf32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<9x33xf32>
    %2 = stablehlo.multiply %1, %0 : tensor<9x33xf32>
    %3 = stablehlo.negate %0 : tensor<9x33xf32>
    %cst_0 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<9x33xf32>
    %5 = stablehlo.multiply %3, %4 : tensor<9x33xf32>
    %6 = chlo.erfc %5 : tensor<9x33xf32> -> tensor<9x33xf32>
    %7 = chlo.square %5 : tensor<9x33xf32> -> tensor<9x33xf32>
    %8 = stablehlo.negate %7 : tensor<9x33xf32>
    %9 = stablehlo.exponential %8 : tensor<9x33xf32>
    %10 = stablehlo.multiply %2, %6 : tensor<9x33xf32>
    %11 = stablehlo.dot_general %10, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x33xf32>, tensor<33x7xf32>) -> tensor<9x7xf32>
    %12 = stablehlo.dot_general %arg0, %10, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x7xf32>, tensor<9x33xf32>) -> tensor<7x33xf32>
    %13 = stablehlo.transpose %12, dims = [1, 0] : (tensor<7x33xf32>) -> tensor<33x7xf32>
    %14 = stablehlo.dot_general %arg0, %arg3, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<9x7xf32>, tensor<33x7xf32>) -> tensor<9x33xf32>
    %15 = stablehlo.multiply %2, %14 : tensor<9x33xf32>
    %16 = stablehlo.multiply %14, %6 : tensor<9x33xf32>
    %cst_1 = stablehlo.constant dense<-1.12837923> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<9x33xf32>
    %18 = stablehlo.multiply %17, %15 : tensor<9x33xf32>
    %19 = stablehlo.multiply %18, %9 : tensor<9x33xf32>
    %cst_2 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<9x33xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<9x33xf32>
    %22 = stablehlo.negate %21 : tensor<9x33xf32>
    %cst_3 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<9x33xf32>
    %24 = stablehlo.multiply %23, %16 : tensor<9x33xf32>
    %25 = stablehlo.add %22, %24 : tensor<9x33xf32>
    %26 = stablehlo.dot_general %25, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x33xf32>, tensor<9x12xf32>) -> tensor<33x12xf32>
    %27 = stablehlo.transpose %26, dims = [1, 0] : (tensor<33x12xf32>) -> tensor<12x33xf32>
    %28 = stablehlo.dot_general %25, %arg2, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<9x33xf32>, tensor<12x33xf32>) -> tensor<9x12xf32>
    return %28, %27, %13 : tensor<9x12xf32>, tensor<12x33xf32>, tensor<33x7xf32>
  }
}
