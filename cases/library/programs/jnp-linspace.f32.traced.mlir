// input a: normal 0 1
// input b: normal 9 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> (tensor<7x3xf32> {jax.result_info = "result"}) {
    %0 = call @_linspace(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<7x3xf32>
    return %0 : tensor<7x3xf32>
  }
  func.func private @_linspace(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<7x3xf32> {
    %0 = stablehlo.subtract %arg1, %arg0 : tensor<3xf32>
    %cst = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.divide %0, %1 : tensor<3xf32>
    %3 = stablehlo.iota dim = 0 : tensor<6xf32>
    %4 = stablehlo.reshape %3 : (tensor<6xf32>) -> tensor<6x1xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<6x1xf32>
    %6 = stablehlo.divide %4, %5 : tensor<6x1xf32>
    %7 = stablehlo.reshape %arg0 : (tensor<3xf32>) -> tensor<1x3xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<6x1xf32>
    %9 = stablehlo.subtract %8, %6 : tensor<6x1xf32>
    %10 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<6x3xf32>
    %11 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<6x1xf32>) -> tensor<6x3xf32>
    %12 = stablehlo.multiply %10, %11 : tensor<6x3xf32>
    %13 = stablehlo.reshape %arg1 : (tensor<3xf32>) -> tensor<1x3xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<6x3xf32>
    %15 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<6x1xf32>) -> tensor<6x3xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<6x3xf32>
    %17 = stablehlo.add %12, %16 : tensor<6x3xf32>
    %18 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xf32>) -> tensor<1x3xf32>
    %19 = stablehlo.concatenate %17, %18, dim = 0 : (tensor<6x3xf32>, tensor<1x3xf32>) -> tensor<7x3xf32>
    return %19 : tensor<7x3xf32>
  }
}
