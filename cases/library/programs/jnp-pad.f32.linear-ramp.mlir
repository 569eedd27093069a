// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xf32>) -> (tensor<11xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg0, %c) : (tensor<5xf32>, tensor<i32>) -> tensor<11xf32>
    return %0 : tensor<11xf32>
  }
  func.func private @_pad(%arg0: tensor<5xf32>, %arg1: tensor<i32>) -> tensor<11xf32> {
    %0 = stablehlo.slice %arg0 [0:1] : (tensor<5xf32>) -> tensor<1xf32>
    %1 = stablehlo.slice %arg0 [4:5] : (tensor<5xf32>) -> tensor<1xf32>
    %2 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    %c = stablehlo.constant dense<20> : tensor<i32>
    %3 = call @_linspace(%c, %2) : (tensor<i32>, tensor<f32>) -> tensor<4xf32>
    %4 = stablehlo.reshape %1 : (tensor<1xf32>) -> tensor<f32>
    %c_0 = stablehlo.constant dense<20> : tensor<i32>
    %5 = call @_linspace_0(%c_0, %4) : (tensor<i32>, tensor<f32>) -> tensor<2xf32>
    %6 = call @_flip(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %7 = stablehlo.concatenate %3, %arg0, %6, dim = 0 : (tensor<4xf32>, tensor<5xf32>, tensor<2xf32>) -> tensor<11xf32>
    return %7 : tensor<11xf32>
  }
  func.func private @_linspace(%arg0: tensor<i32>, %arg1: tensor<f32>) -> tensor<4xf32> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.subtract %arg1, %0 : tensor<f32>
    %cst = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %2 = stablehlo.divide %1, %cst : tensor<f32>
    %3 = stablehlo.iota dim = 0 : tensor<4xf32>
    %cst_0 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %5 = stablehlo.divide %3, %4 : tensor<4xf32>
    %6 = stablehlo.reshape %0 : (tensor<f32>) -> tensor<1xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %8 = stablehlo.subtract %7, %5 : tensor<4xf32>
    %9 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<1xf32>) -> tensor<4xf32>
    %10 = stablehlo.multiply %9, %8 : tensor<4xf32>
    %11 = stablehlo.reshape %arg1 : (tensor<f32>) -> tensor<1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0] : (tensor<1xf32>) -> tensor<4xf32>
    %13 = stablehlo.multiply %12, %5 : tensor<4xf32>
    %14 = stablehlo.add %10, %13 : tensor<4xf32>
    return %14 : tensor<4xf32>
  }
  func.func private @_linspace_0(%arg0: tensor<i32>, %arg1: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.subtract %arg1, %0 : tensor<f32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %2 = stablehlo.divide %1, %cst : tensor<f32>
    %3 = stablehlo.iota dim = 0 : tensor<2xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %5 = stablehlo.divide %3, %4 : tensor<2xf32>
    %6 = stablehlo.reshape %0 : (tensor<f32>) -> tensor<1xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %8 = stablehlo.subtract %7, %5 : tensor<2xf32>
    %9 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<1xf32>) -> tensor<2xf32>
    %10 = stablehlo.multiply %9, %8 : tensor<2xf32>
    %11 = stablehlo.reshape %arg1 : (tensor<f32>) -> tensor<1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0] : (tensor<1xf32>) -> tensor<2xf32>
    %13 = stablehlo.multiply %12, %5 : tensor<2xf32>
    %14 = stablehlo.add %10, %13 : tensor<2xf32>
    return %14 : tensor<2xf32>
  }
  func.func private @_flip(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
