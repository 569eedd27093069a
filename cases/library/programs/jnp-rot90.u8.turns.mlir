// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x5x2xui8>) -> (tensor<5x3x2xui8> {jax.result_info = "result[0]"}, tensor<3x5x2xui8> {jax.result_info = "result[1]"}, tensor<5x3x2xui8> {jax.result_info = "result[2]"}) {
    %0 = call @rot90(%arg0) : (tensor<3x5x2xui8>) -> tensor<5x3x2xui8>
    %1 = call @rot90_0(%arg0) : (tensor<3x5x2xui8>) -> tensor<3x5x2xui8>
    %2 = call @rot90_2(%arg0) : (tensor<3x5x2xui8>) -> tensor<5x3x2xui8>
    return %0, %1, %2 : tensor<5x3x2xui8>, tensor<3x5x2xui8>, tensor<5x3x2xui8>
  }
  func.func private @rot90(%arg0: tensor<3x5x2xui8>) -> tensor<5x3x2xui8> {
    %0 = call @_flip(%arg0) : (tensor<3x5x2xui8>) -> tensor<3x5x2xui8>
    %1 = stablehlo.transpose %0, dims = [1, 0, 2] : (tensor<3x5x2xui8>) -> tensor<5x3x2xui8>
    return %1 : tensor<5x3x2xui8>
  }
  func.func private @_flip(%arg0: tensor<3x5x2xui8>) -> tensor<3x5x2xui8> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<3x5x2xui8>
    return %0 : tensor<3x5x2xui8>
  }
  func.func private @rot90_0(%arg0: tensor<3x5x2xui8>) -> tensor<3x5x2xui8> {
    %0 = call @_flip_1(%arg0) : (tensor<3x5x2xui8>) -> tensor<3x5x2xui8>
    %1 = call @_flip(%0) : (tensor<3x5x2xui8>) -> tensor<3x5x2xui8>
    return %1 : tensor<3x5x2xui8>
  }
  func.func private @_flip_1(%arg0: tensor<3x5x2xui8>) -> tensor<3x5x2xui8> {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<3x5x2xui8>
    return %0 : tensor<3x5x2xui8>
  }
  func.func private @rot90_2(%arg0: tensor<3x5x2xui8>) -> tensor<5x3x2xui8> {
    %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] : (tensor<3x5x2xui8>) -> tensor<5x3x2xui8>
    %1 = call @_flip_3(%0) : (tensor<5x3x2xui8>) -> tensor<5x3x2xui8>
    return %1 : tensor<5x3x2xui8>
  }
  func.func private @_flip_3(%arg0: tensor<5x3x2xui8>) -> tensor<5x3x2xui8> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<5x3x2xui8>
    return %0 : tensor<5x3x2xui8>
  }
}
